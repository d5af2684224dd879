<?xml version="1.0"?>
<!-- Two slow streams with room for the ship between them. -->
<bulletml type="vertical">
  <action label="top">
    <repeat>
      <times>6</times>
      <action>
        <fire><direction type="absolute">176</direction><speed>2</speed><bullet label="orb"/></fire>
        <fire><direction type="absolute">184</direction><speed>2</speed><bullet label="orb"/></fire>
        <wait>14</wait>
      </action>
    </repeat>
  </action>
</bulletml>
