format: 1
color: "#e0b8f0"
portrait: mab portrait
