## The page: when it cannot start

page-problem-unloaded = A part of this page did not load. The connection may be down, a filter may block it, or the page has been updated.
page-problem-unfit = This browser cannot run the page. It needs Safari 16.4, Firefox 121, Chrome 111 or newer, with WebAssembly switched on.
page-problem-unsound = In this browser the engine gave a wrong answer to a test, so its results could not be trusted. Please update the browser, or use another.
page-problem-unstarted = This page needs JavaScript. It is switched off, or a script did not load.
page-reload = Load again

## The page: setting up

page-unwinnable = { $win } in a row do not fit on { $width }×{ $height }, so nobody could win. Choose fewer, or a larger board.
