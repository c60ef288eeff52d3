# SPDX-License-Identifier: MIT

start-failed = Le jeu n’a pas pu démarrer. Recharge la page, ou mets ton navigateur à jour.
start-old-browser = Ce navigateur est trop ancien pour le jeu. Il faut au moins iOS ou Safari 16, Chrome 105 ou Firefox 121.
start-old-web-view = Le jeu n’a pas pu démarrer. Mets à jour « Android System WebView » et Chrome dans ta boutique d’applis.
start-no-script = Le jeu a besoin de JavaScript.
start-description = La bataille navale contre l’ordinateur ou un ami, sans compte ni pistage.
