format: 1
color: "#8ff5ee"
portrait: moth portrait
typing: moth voice
