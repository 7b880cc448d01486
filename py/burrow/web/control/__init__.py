"""What all controllers are made of. None of it knows the browser.

event -> mode.interpret -> command -> controller.apply -> save -> screen -> view.draw
"""
