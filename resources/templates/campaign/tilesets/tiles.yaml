format: 1
colors: indexed
tiles: {A1: {collision: solid}, B1: {collision: solid}, D1: {collision: one_way}}
