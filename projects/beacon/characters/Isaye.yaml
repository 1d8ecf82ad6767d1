format: 1
color: "#d0b0ff"
portrait: isaye portrait
typing: isaye voice
