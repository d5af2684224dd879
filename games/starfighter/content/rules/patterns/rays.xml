<?xml version="1.0"?>
<!-- Rays straight ahead: do not stay in front of the gun. -->
<bulletml type="vertical">
  <action label="top">
    <repeat>
      <times>7</times>
      <action>
        <fire>
          <direction type="absolute">180</direction>
          <speed>5</speed>
          <bullet label="ray"/>
        </fire>
        <wait>7</wait>
      </action>
    </repeat>
  </action>
</bulletml>
