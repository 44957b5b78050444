# Regression cases. "Add as a case" puts the present text here, with its verdict.
