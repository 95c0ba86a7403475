"""Everything that a user can ask for, one function each.

A function takes a `Request` and its own declared parameters. The command line, the HTTP API and the
package's own names are skins on these.
"""
