format: 1
title: Keeper Okoro
color: "#b8d0ff"
portrait: okoro portrait
typing: okoro voice
