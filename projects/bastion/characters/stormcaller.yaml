format: 1
title: "{text:hero.storm}"
color: "#c8b0ff"
face: stormcaller
