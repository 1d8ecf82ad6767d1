format: 1
color: "#7fe0d8"
portrait: nell portrait
typing: nell voice
