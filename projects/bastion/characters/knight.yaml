format: 1
title: "{text:hero.crown}"
color: "#9cc0ff"
face: knight
