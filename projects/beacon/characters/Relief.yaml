format: 1
title: You
color: "#ffb070"
portrait: relief portrait
typing: relief voice
