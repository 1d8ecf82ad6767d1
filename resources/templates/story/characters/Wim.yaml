format: 1
color: "#9fd0ff"
portrait: wim portrait
