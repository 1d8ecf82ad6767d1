format: 1
title: "{text:hero.grove}"
color: "#a8f080"
face: rider
