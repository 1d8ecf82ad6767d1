format: 1
title: Goose in a hat
color: "#e8e8ff"
portrait: goose portrait
typing: goose voice
