# SPDX-License-Identifier: MIT

start-failed = No se pudo iniciar el juego. Recarga la página o actualiza tu navegador.
start-old-browser = Este navegador es demasiado antiguo. El juego necesita al menos iOS o Safari 16, Chrome 105 o Firefox 121.
start-old-web-view = No se pudo iniciar el juego. Actualiza «Android System WebView» y Chrome en tu tienda de aplicaciones.
start-no-script = El juego necesita JavaScript.
start-description = Batalla naval contra la máquina o un amigo, sin cuentas ni rastreo.
