format: 1
portrait: hopkins portrait
