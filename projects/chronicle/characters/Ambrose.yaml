format: 1
color: "#ffe0a0"
portrait: ambrose portrait
typing: ambrose voice
