"""Operations on page images."""
