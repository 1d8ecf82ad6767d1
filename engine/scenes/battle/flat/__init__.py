"""The top-down view of a battle, from the map's tiles and the designer's sprites."""
