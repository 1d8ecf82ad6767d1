format: 1
portrait: baron portrait
