<?xml version="1.0"?>
<!-- A loose cloud toward the ship. -->
<bulletml type="vertical">
  <action label="top">
    <repeat>
      <times>9 + 10 * $rank</times>
      <action>
        <fire>
          <direction>100 * $rand - 50</direction>
          <speed>1.2 + 1.2 * $rand</speed>
          <bullet label="petal"/>
        </fire>
        <wait>2</wait>
      </action>
    </repeat>
  </action>
</bulletml>
