format: 1
portrait: hopkins portrait
title: Mr Hopkins
