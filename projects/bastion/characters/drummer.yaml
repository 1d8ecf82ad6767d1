format: 1
title: "{text:speaker.drummer}"
face: drummer
