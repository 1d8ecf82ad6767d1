format: 1
title: Mother Gall
color: "#c0b0ff"
portrait: gall portrait
typing: gall voice
