# SPDX-License-Identifier: MIT

review-title = Análise
review-shots-of = { $player }: { $shots ->
    [0] nenhum tiro
    [one] { $shots } tiro
   *[other] { $shots } tiros
}, { $hits ->
    [0] nenhum acerto
    [one] { $hits } acerto
   *[other] { $hits } acertos
}
review-stars = { $stars ->
    [0] { $stars } estrelas
    [one] { $stars } estrela
   *[other] { $stars } estrelas
} de 3
review-lost = Custo
review-luck = Sorte
review-skill-about = Habilidade: { $skill }%. Custo dos erros, em tiros: { $shots }.
review-luck-about = Sorte, em tiros: { $shots }.
review-costliest = Os erros mais caros
review-no-mistakes = Nenhum tiro custou caro.
review-step = Tiro { $number }: { $cell } custou { $shots } de tiro, pois { $reason }. { $best } era melhor.
review-step-best = Tiro { $number }: { $cell }. Não havia melhor.
review-step-close = Tiro { $number }: { $cell } foi quase tão bom quanto { $best }.
review-no-room = ali não cabe navio
review-wound-left = havia um navio já atingido
review-ring = podia vir de graça num contorno
review-less-useful = ajudava pouco
review-step-weapon = Tiro { $number }: { $weapon } em { $cell }. Armas não são avaliadas.
review-echo = Eco
review-no-echo = Sem eco
review-column-shot = Tiro
review-column-chance = Chance
review-column-best = Melhor
review-column-answer = Efeito
review-estimated = Custos, sorte e certas chances são estimativas.
review-hinted = Esta partida teve dicas.
review-unfinished = Esta partida ainda não acabou: é cedo para a análise.
review-cannot-load = Não é possível abrir { $file }. { $cause }

odds-exact = Formações possíveis: { $layouts }
odds-estimate = Formações possíveis: cerca de { $layouts }. É uma estimativa; --exact faz a conta exata.
odds-best = Melhor tiro: { $cell } ({ $chance }%)
odds-sinking-unexpected = nestas regras os navios afundam em segredo; escreva “acertou”
odds-name-missing = estas regras revelam o navio atingido; acrescente o número dele, como: navio 3
odds-name-unexpected = estas regras não revelam o navio atingido
odds-cleared = A frota inteira afundou.
