format: 1
color: "#ffa880"
portrait: bettany portrait
typing: bettany voice
