"""The fewest cells that win each deal: how it is found, and the result that ships."""
