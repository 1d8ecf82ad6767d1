format: 1
portrait: gran portrait
