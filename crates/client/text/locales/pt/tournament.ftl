# SPDX-License-Identifier: MIT

tournament = Torneio
tournament-numbered = Torneio { $code }
tournament-round = Rodada { $round } de { $rounds }
tournament-results = Tabela final
tournament-standings = Tabela
tournament-players = { $count ->
    [0] Ninguém entrou ainda.
    [one] { $count } jogador inscrito.
   *[other] { $count } jogadores inscritos.
}
tournament-too-few = { tournament-players } O mínimo é { $fewest }.
tournament-wait = Você entrou como { $name }. A rodada { $round } começará sozinha aqui.
tournament-playing = { $count ->
    [0] Nenhuma partida em andamento.
    [one] Ainda há { $count } partida em andamento.
   *[other] Ainda há { $count } partidas em andamento.
}
tournament-others-playing = { tournament-playing } Sua próxima começará sozinha aqui.
tournament-your-place = O torneio acabou. Seu lugar: { $place }º de { $count }.
tournament-over = O torneio acabou.
tournament-place = Lugar
tournament-opponents = Vitórias dos rivais
tournament-margin = Saldo de acertos
tournament-ties = No empate, contam as vitórias dos rivais, depois o saldo entre acertos feitos e sofridos e, por fim, quem entrou primeiro.
tournament-away = ausente
tournament-computer = Computador
tournament-gone = Saiu
tournament-start = Abrir rodada { $round }
tournament-end-round = Fechar rodada
tournament-end-question = Fechar a rodada agora? Em cada partida, vence quem tiver mais acertos.
tournament-finish = Encerrar antes
tournament-finish-question = Encerrar o torneio com a tabela como está?
tournament-leave = Sair do torneio
tournament-leave-question = Sair do torneio e perder sua vaga?
tournament-full = O torneio já tem { $most } jogadores, e não há mais vagas.
tournament-nobody = Há poucos jogadores para uma rodada.
tournament-not-organiser = Só quem organiza pode fazer isso.
tournament-removed = Este aparelho não está mais nesse torneio.
progress-organising = você organiza
progress-entered = você participa
progress-over = encerrado
delete-question-tournament = Esquecer “{ $name }”? Este aparelho não poderá voltar ao torneio.
