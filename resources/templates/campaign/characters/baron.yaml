format: 1
portrait: baron portrait
title: The Baron
