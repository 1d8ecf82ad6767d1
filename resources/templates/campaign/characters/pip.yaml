format: 1
portrait: pip portrait
