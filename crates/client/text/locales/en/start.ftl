# SPDX-License-Identifier: MIT

## The page holds these itself, for when the game cannot run. Each is one plain line.

start-failed = The game could not start. Reload the page, or update your browser.
start-old-browser = This browser is too old for the game. It needs at least iOS or Safari 16, Chrome 105 or Firefox 121.
start-old-web-view = The game could not start. Update “Android System WebView” and Chrome in your app store.
start-no-script = The game needs JavaScript.
start-description = Battleship against the computer or a friend, with no accounts or tracking.
