format: 1
color: "#f0c0a0"
portrait: edda portrait
typing: edda voice
