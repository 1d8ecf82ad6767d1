format: 1
title: "{text:hero.forge}"
color: "#ffb070"
face: queen
