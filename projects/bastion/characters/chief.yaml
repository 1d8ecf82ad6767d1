format: 1
title: "{text:hero.warband}"
color: "#ff9080"
face: chief
