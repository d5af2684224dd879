<?xml version="1.0"?>
<!-- A spray of pellets at the ship, some fast and some slow. -->
<bulletml type="vertical">
  <action label="top">
    <repeat>
      <times>12</times>
      <action>
        <fire>
          <direction>$rand * 44 - 22</direction>
          <speed>1.3 + $rand * 1.1</speed>
          <bullet/>
        </fire>
        <wait>3</wait>
      </action>
    </repeat>
  </action>
</bulletml>
