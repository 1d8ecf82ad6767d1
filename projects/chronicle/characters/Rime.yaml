format: 1
title: Mr Rime
color: "#bfe6ff"
portrait: rime portrait
typing: rime voice
