<?xml version="1.0" encoding="utf-8"?>
<!-- SPDX-License-Identifier: MIT -->
<resources>
  <string name="name">Batalha naval</string>
  <string name="not_saved">O arquivo não foi salvo. Tente de novo.</string>
  <string name="not_opened">O arquivo não foi aberto. Tente de novo.</string>
</resources>
