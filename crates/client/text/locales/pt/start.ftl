# SPDX-License-Identifier: MIT

start-failed = O jogo não abriu. Recarregue a página ou atualize o navegador.
start-old-browser = Este navegador é antigo demais. O jogo precisa pelo menos do iOS ou Safari 16, Chrome 105 ou Firefox 121.
start-old-web-view = O jogo não abriu. Atualize o “Android System WebView” e o Chrome na sua loja de apps.
start-no-script = O jogo precisa de JavaScript.
start-description = Batalha naval contra o computador ou um amigo, sem contas nem rastreamento.
