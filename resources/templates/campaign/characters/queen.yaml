format: 1
portrait: queen portrait
