<?xml version="1.0"?>
<!-- Slow, close arcs: they can be threaded, but a bomb is easier. -->
<bulletml type="vertical">
  <action label="top">
    <repeat>
      <times>5</times>
      <action>
        <fire>
          <direction type="absolute">174 + 12 * $rand - 76</direction>
          <speed>1.25</speed>
          <bullet label="petal"/>
        </fire>
        <repeat>
          <times>16</times>
          <action>
            <fire>
              <direction type="sequence">9.5</direction>
              <speed>1.25</speed>
              <bullet label="petal"/>
            </fire>
          </action>
        </repeat>
        <wait>30</wait>
      </action>
    </repeat>
  </action>
</bulletml>
