format: 1
portrait: queen portrait
title: The Queen
