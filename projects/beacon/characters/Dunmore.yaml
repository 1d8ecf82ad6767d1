format: 1
color: "#f0c060"
portrait: dunmore portrait
typing: dunmore voice
