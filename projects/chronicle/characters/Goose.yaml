format: 1
title: The Commodore
color: "#e8e8ff"
portrait: goose portrait
typing: goose voice
