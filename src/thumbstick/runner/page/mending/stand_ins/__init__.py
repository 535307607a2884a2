"""Each file is imported under its bare name, in the place of a module that a page lacks."""
