format: 1
colors: indexed
