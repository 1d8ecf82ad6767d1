format: 1
portrait: osk portrait
typing: osk voice
