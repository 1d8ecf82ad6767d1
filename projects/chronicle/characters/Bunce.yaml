format: 1
title: Mayor Bunce
color: "#f5a0b8"
portrait: bunce portrait
typing: bunce voice
