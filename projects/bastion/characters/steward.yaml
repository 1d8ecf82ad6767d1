format: 1
title: "{text:speaker.steward}"
face: steward
