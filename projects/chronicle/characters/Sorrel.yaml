format: 1
title: Dr Sorrel
color: "#cfe08f"
portrait: sorrel portrait
typing: sorrel voice
